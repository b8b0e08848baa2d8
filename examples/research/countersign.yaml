# Searches, reads and quotes. If that fails, it reasons from memory and says so.

secrets:
  openai-key:
    value: ${OPENAI_API_KEY}

models:
  openai:
    base_url: ${OPENAI_BASE_URL:-https://api.openai.com/v1}
    model: ${OPENAI_MODEL:-gpt-4.1-mini}
    api_key: { secret: openai-key }

tools:
  search:
    description: Find articles by title. Returns the query, titles, descriptions and URLs.
    effect: read
    parameters:
      type: object
      properties:
        search: { type: string, description: The first words of a title }
      required: [search]
      additionalProperties: false
    executor:
      type: http
      method: GET
      url: ${WIKI_URL:-https://en.wikipedia.org}/w/api.php?action=opensearch&format=json&limit=5
      headers: { User-Agent: Countersign research example }

  fetch_page:
    executor: { type: builtin, name: fetch_page }

agents:
  researcher:
    model: openai
    instructions: You answer questions of fact.
    tools: [search, fetch_page, read_result]
    workflow:
      - id: research
        loop: true
        instructions: |
          Search, read the best article, and answer from it. Support the answer with passages
          copied word for word, each with the call_id of the result that holds it.
        steps: 10
        on_error: continue
      - id: recall
        when: type(results.research) == map && has(results.research.error)
        loop: true
        tools: []
        instructions: |
          The research failed. Reason step by step from what you know, then answer. Give no
          sources, and set from_memory.
    output_schema:
      type: object
      properties:
        reasoning: { type: string }
        answer: { type: string }
        from_memory: { type: boolean }
        sources:
          type: array
          items:
            type: object
            properties:
              call_id: { type: string }
              quote: { type: string, minLength: 20 }
            required: [call_id, quote]
            additionalProperties: false
      required: [reasoning, answer, from_memory, sources]
      additionalProperties: false
    verifiers:
      - { id: real-quotes, type: citations }
      - id: sourced
        type: cel
        check: output.from_memory || size(output.sources) > 0
        message: Give at least one source, or set from_memory.

policy:
  rules:
    - { id: search, tools: [search], decision: allow }
    # A page may tell the model to fetch another site with the user's question in the URL.
    - id: articles-only
      tools: [fetch_page]
      when: args.url.startsWith("${WIKI_URL:-https://en.wikipedia.org}/wiki/")
      decision: allow
