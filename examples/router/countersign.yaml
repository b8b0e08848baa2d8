# The model only routes and phrases. Figures come from experts that are right by construction.

secrets:
  openai-key:
    value: ${OPENAI_API_KEY}

models:
  openai:
    base_url: ${OPENAI_BASE_URL:-https://api.openai.com/v1}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}
    api_key: { secret: openai-key }

tools:
  calculator:
    trust: trusted
    executor: { type: builtin, name: calculator }

  clock:
    trust: trusted
    executor: { type: builtin, name: current_time }

  travel_rules:
    description: Ask the expert on the company's travel allowances and booking rules.
    parameters:
      type: object
      properties:
        question: { type: string }
      required: [question]
    executor: { type: agent, agent: travel-expert }

agents:
  router:
    model: openai
    instructions: |
      Split the question into parts, and send each to the expert for it: arithmetic to calculator,
      dates and times to clock, company travel to travel_rules. Never work out or recall a figure
      yourself. Answer in a sentence or two.
    tools: [calculator, clock, travel_rules]
    verifiers:
      - id: figures-from-experts
        type: cel
        check: '!output.matches("[0-9]") || calls.exists(c, c.run_id == run.id)'
        message: Your answer has a figure, but you asked no expert.
    limits: { steps: 12 }

  travel-expert:
    model: openai
    instructions: |
      Answer from these rules alone, and say so if they do not cover the question.
      - The daily allowance is 64.50 EUR in Europe, 82.75 EUR in Japan and 71.20 EUR elsewhere.
      - A hotel may cost up to 180 EUR a night.
      - Flights under six hours are booked in economy.

policy:
  rules:
    - { id: experts, tools: [calculator, clock, travel_rules], decision: allow }
