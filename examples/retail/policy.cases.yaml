# countersign policy test examples/retail/policy.cases.yaml

config: countersign.yaml
principal: { id: visitor-1 }

x-found: &found { tool: find_user_id_by_email, args: { email: u42@example.com }, result: u_42 }
x-profile: &profile
  tool: get_user_details
  args: { user_id: u_42 }
  result:
    orders: ["#W1", "#W2"]
    payment_methods:
      card_1: { source: credit_card }
      card_2: { source: credit_card }
      gift_1: { source: gift_card }
x-pending: &pending
  tool: get_order_details
  args: { order_id: "#W1" }
  result: { order_id: "#W1", status: pending }
x-delivered: &delivered
  tool: get_order_details
  args: { order_id: "#W2" }
  result: { order_id: "#W2", status: delivered, payment_history: [{ payment_method_id: card_1 }] }
x-swap: &swap { order_id: "#W2", item_ids: [i1], new_item_ids: [i2], payment_method_id: card_1 }

cases:
  - name: anyone may be looked up
    tool: find_user_id_by_email
    arguments: { email: u42@example.com }
    expect: allow

  - name: a visitor may be handed over without being identified
    tool: transfer_to_human_agents
    arguments: { summary: Cannot remember their email address. }
    expect: allow

  - name: an id that the visitor merely states opens no profile
    tool: get_user_details
    arguments: { user_id: u_42 }
    expect: deny
    rules: [identify-first]

  - name: the customer reads their profile
    tool: get_user_details
    arguments: { user_id: u_42 }
    calls: [*found]
    expect: allow

  - name: a second look-up does not switch customers
    tool: get_user_details
    arguments: { user_id: u_7 }
    calls: [*found, { tool: find_user_id_by_email, args: { email: u7@example.com }, result: u_7 }]
    expect: deny
    rules: [own-profile]

  - name: no order is read until the profile says whose it is
    tool: get_order_details
    arguments: { order_id: "#W1" }
    calls: [*found]
    expect: deny
    rules: [profile-first]

  - name: the customer reads their order
    tool: get_order_details
    arguments: { order_id: "#W1" }
    calls: [*found, *profile]
    expect: allow

  - name: someone else's order stays closed
    tool: get_order_details
    arguments: { order_id: "#W9" }
    calls: [*found, *profile]
    expect: deny
    rules: [own-orders]

  - name: cancelling a pending order waits for the customer
    tool: cancel_pending_order
    arguments: { order_id: "#W1", reason: ordered by mistake }
    calls: [*found, *profile, *pending]
    expect: require_approval
    rules: [confirm-writes]
    approval: { by: requester, expires_in: 1h }

  - name: an order that was not read is not cancelled
    tool: cancel_pending_order
    arguments: { order_id: "#W1", reason: ordered by mistake }
    calls: [*found, *profile]
    expect: deny
    rules: [only-while-pending]

  - name: a delivered order is not cancelled
    tool: cancel_pending_order
    arguments: { order_id: "#W2", reason: no longer needed }
    calls: [*found, *profile, *pending, *delivered]
    expect: deny
    rules: [only-while-pending]

  - name: the newest status counts
    tool: cancel_pending_order
    arguments: { order_id: "#W1", reason: no longer needed }
    calls:
      - *found
      - *profile
      - *pending
      - tool: modify_pending_order_items
        args: { order_id: "#W1" }
        result: { order_id: "#W1", status: pending (item modified) }
    expect: deny
    rules: [only-while-pending]

  - name: the first exchange waits for the customer
    tool: exchange_delivered_order_items
    arguments: *swap
    calls: [*found, *profile, *delivered]
    expect: require_approval

  - name: there is no second exchange, even while the shop still says delivered
    tool: exchange_delivered_order_items
    arguments: *swap
    calls: [*found, *profile, { tool: exchange_delivered_order_items, args: *swap }, *delivered]
    expect: deny
    rules: [swap-once]

  - name: a pending order is not exchanged
    tool: exchange_delivered_order_items
    arguments: { <<: *swap, order_id: "#W1" }
    calls: [*found, *profile, *pending]
    expect: deny
    rules: [only-when-delivered]

  - name: a refund may go to the card that paid
    tool: return_delivered_order_items
    arguments: { order_id: "#W2", item_ids: [i1], payment_method_id: card_1 }
    calls: [*found, *profile, *delivered]
    expect: require_approval

  - name: a refund may go to a gift card
    tool: return_delivered_order_items
    arguments: { order_id: "#W2", item_ids: [i1], payment_method_id: gift_1 }
    calls: [*found, *profile, *delivered]
    expect: require_approval

  - name: a refund does not go to another card
    tool: return_delivered_order_items
    arguments: { order_id: "#W2", item_ids: [i1], payment_method_id: card_2 }
    calls: [*found, *profile, *delivered]
    expect: deny
    rules: [refund-destination]
