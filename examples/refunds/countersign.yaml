# A support agent that may refund a shop's orders. `countersign dev` applies this file and sets
# its variables; against a shop of your own, set them and run `countersign apply -f` on it.

x-shop-headers: &shop-headers
  Authorization: { secret: shop-token, prefix: "Bearer " }

secrets:
  shop-token:
    value: ${SHOP_TOKEN}
  model-key:
    value: ${OPENAI_API_KEY}

models:
  assistant:
    base_url: ${OPENAI_BASE_URL:-https://api.openai.com/v1}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}
    api_key: { secret: model-key }

tools:
  list_orders:
    description: List the customer's orders.
    effect: read
    trust: trusted
    parameters:
      type: object
      properties:
        customer_id: { type: string }
      required: [customer_id]
      additionalProperties: false
    # The service fills this in, so the model cannot reach another customer's orders.
    bind: &own-customer
      customer_id: principal.id
    executor:
      type: http
      method: GET
      url: ${SHOP_URL}/orders
      headers: *shop-headers

  get_order:
    description: Look up one order, with how much of it can still be refunded.
    effect: read
    trust: trusted
    parameters:
      type: object
      properties:
        customer_id: { type: string }
        order_id: { type: string, description: "The order number, such as 1001" }
      required: [customer_id, order_id]
      additionalProperties: false
    bind: *own-customer
    executor:
      type: http
      method: GET
      url: ${SHOP_URL}/orders/{order_id}
      headers: *shop-headers

  refund_order:
    description: Refund all or part of an order to the customer's card.
    effect: write
    trust: trusted
    parameters:
      type: object
      properties:
        customer_id: { type: string }
        order_id: { type: string }
        amount: { type: number, minimum: 0.01, description: In US dollars }
      required: [customer_id, order_id, amount]
      additionalProperties: false
    bind: *own-customer
    # One refund an order a day, however many runs propose it.
    operation:
      key: [args.order_id]
    # The shop honours Idempotency-Key, so a request that got no reply may be sent again.
    retry_safe: true
    executor:
      type: http
      url: ${SHOP_URL}/orders/{order_id}/refunds
      headers: *shop-headers

agents:
  support:
    model: assistant
    instructions: |
      You are the support agent of a small online shop. Look an order up before you refund it.
      When the customer asks for a refund, call refund_order without asking for confirmation:
      the shop's policy decides whether it goes ahead. If it is refused, say why and do not try
      another amount. Keep answers to two sentences.
    tools: [list_orders, get_order, refund_order]

policy:
  rules:
    - id: reads
      when: tool.effect == "read"
      decision: allow
    - id: refunds
      tools: [refund_order]
      decision: allow
    - id: large-refunds
      tools: [refund_order]
      when: args.amount > 100
      decision: require_approval
      approval: { roles: [finance], expires_in: 24h }
    - id: refund-ceiling
      tools: [refund_order]
      when: args.amount > 1000
      decision: deny
      message: Refunds above $1,000 are not made through support.
    - id: look-first
      tools: [refund_order]
      when: '!calls.exists(c, c.tool == "get_order" && c.args.order_id == args.order_id)'
      decision: deny
      message: Look the order up before refunding it.

webhooks:
  approvals:
    url: ${WEBHOOK_URL}
    events: [approval.requested]
