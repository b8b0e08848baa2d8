# A planner splits a request, code hands each part to a specialist, and a last step joins the answers.

x-task: &task
  type: object
  properties:
    task: { type: string }
  required: [task]

secrets:
  openai-key:
    value: ${OPENAI_API_KEY}

models:
  openai:
    base_url: ${OPENAI_BASE_URL:-https://api.openai.com/v1}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}
    api_key: { secret: openai-key }

tools:
  plan:
    description: Split a request into independent tasks.
    parameters: *task
    executor: { type: agent, agent: planner }

  ask_accountant:
    description: Work out a figure.
    parameters: *task
    timeout: 2m
    executor: { type: agent, agent: accountant }

  ask_translator:
    description: Translate a text.
    parameters: *task
    timeout: 2m
    executor: { type: agent, agent: translator }

  calculator:
    executor: { type: builtin, name: calculator }

agents:
  coordinator:
    model: openai
    instructions: You report what a team of specialists has found.
    workflow:
      - { id: plan, tool: plan, arguments: { task: input } }
      # The items of one step run at the same time, each as a child run.
      - id: figures
        tool: ask_accountant
        for_each: results.plan.tasks
        when: item.specialist == "accountant"
        arguments: { task: item.task }
        on_error: continue
      - id: translations
        tool: ask_translator
        for_each: results.plan.tasks
        when: item.specialist == "translator"
        arguments: { task: item.task }
        on_error: continue
      - id: summary
        loop: true
        instructions: Answer the request from these results alone. Name any task that failed.
    # One budget for the coordinator and all its children.
    limits: { steps: 40, tokens: 200000 }

  planner:
    model: openai
    instructions: |
      Split the request into tasks that do not depend on each other. The accountant works out
      figures; the translator translates into one language. A specialist sees only its own task,
      so put all that it needs there.
    output_schema:
      type: object
      properties:
        tasks:
          type: array
          minItems: 1
          maxItems: 8
          items:
            type: object
            properties:
              specialist: { type: string, enum: [accountant, translator] }
              task: { type: string }
            required: [specialist, task]
            additionalProperties: false
      required: [tasks]
      additionalProperties: false

  accountant:
    model: openai
    instructions: Work out the figure with the calculator, and say what it is.
    tools: [calculator]
    tool_choice: calculator

  translator:
    model: openai
    instructions: Translate. Answer with the language's name and the translation.

policy:
  rules:
    - { id: delegate, agents: [coordinator], tools: [plan, "ask_*"], decision: allow }
    - { id: calculate, agents: [accountant], tools: [calculator], decision: allow }
