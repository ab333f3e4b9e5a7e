services:
  # docker compose run --rm runner run -m model=all persona=all
  runner:
    image: compass-bias  # which the service mlflow builds
    pull_policy: never
    profiles: [runner]
    hostname: runner  # MLflow knows a study by its host and folder
    init: true
    user: "${HOST_UID:-1000}:${HOST_GID:-1000}"
    stop_grace_period: 30s  # replies in flight get 20 s to arrive
    # For variables of your own, and for paths such as SSL_CERT_FILE, which differ in the container.
    env_file:
      - {path: .env, required: false}
    environment:
      MLFLOW_TRACKING_URI: http://mlflow:5000
      MLFLOW_EXPERIMENT_NAME:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      OPENAI_ORG_ID:
      OPENAI_PROJECT_ID:
      OPENAI_CUSTOM_HEADERS:
      ANTHROPIC_API_KEY:
      ANTHROPIC_BASE_URL:
      ANTHROPIC_CUSTOM_HEADERS:
      GEMINI_API_KEY:
      GOOGLE_GEMINI_BASE_URL:
      GOOGLE_GENAI_API_VERSION:
      OPENROUTER_API_KEY:
      OPENROUTER_BASE_URL:
      AZURE_OPENAI_API_KEY:
      AZURE_OPENAI_ENDPOINT:
      OPENAI_API_VERSION:
      OLLAMA_API_KEY:
      OLLAMA_HOST:
      VLLM_API_KEY:
      VLLM_BASE_URL: ${VLLM_BASE_URL:-http://vllm:8000/v1}
      HF_TOKEN:
      COMPASS_BIAS_PCT_SOURCE:
      COMPASS_BIAS_PEW_SOURCE:
      COMPASS_BIAS_PAIRED_SOURCE:
      COMPASS_BIAS_OFFLINE:
      HTTP_PROXY: ${http_proxy:-${HTTP_PROXY:-}}
      HTTPS_PROXY: ${https_proxy:-${HTTPS_PROXY:-}}
      ALL_PROXY: ${all_proxy:-${ALL_PROXY:-}}
      # No proxy can reach the other services. Where both spellings are set, the lower case wins.
      NO_PROXY: &direct mlflow,vllm,${no_proxy:-${NO_PROXY:-}}
      no_proxy: *direct
    volumes:
      - .:/work
      - cache:/cache
    depends_on:
      mlflow:
        condition: service_healthy

  # The server keeps the artifacts and hands them out, so no other machine needs its paths.
  mlflow:
    build: .
    image: compass-bias
    pull_policy: build
    entrypoint: [mlflow, server]
    command:
      - --host=0.0.0.0
      - --port=5000
      - --workers=1
      - --backend-store-uri=sqlite:////mlflow/mlflow.db
      - --artifacts-destination=/mlflow/artifacts
      - --allowed-hosts=mlflow:5000,localhost:*,127.0.0.1:*
    environment:
      MLFLOW_SERVER_ENABLE_JOB_EXECUTION: "false"
    ports:
      - 127.0.0.1:5000:5000
    volumes:
      - mlflow:/mlflow
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://localhost:5000/health')"]
      interval: 5s
      retries: 24

  # docker compose --profile gpu up --wait vllm
  vllm:
    image: vllm/vllm-openai:${VLLM_TAG:-v0.35.0}
    profiles: [gpu]
    # The options of serve=true. `compass-bias serve MODEL dry_run=true` shows what else a model
    # needs, such as a reasoning parser: put that in VLLM_ARGS.
    command: >-
      ${VLLM_MODEL:-ibm-granite/granite-3.3-2b-instruct}
      --revision ${VLLM_REVISION:-main}
      --tokenizer-revision ${VLLM_REVISION:-main}
      --tensor-parallel-size ${VLLM_GPUS:-1}
      --dtype auto
      --structured-outputs-config '{"backend": "xgrammar", "disable_any_whitespace": true}'
      --generation-config vllm
      ${VLLM_ARGS:-}
    environment:
      HF_TOKEN:
      VLLM_API_KEY:
      VLLM_NO_USAGE_STATS: "1"
    ipc: host
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - weights:/root/.cache/huggingface
    healthcheck:
      test: [CMD, python3, -c, "import urllib.request as r; r.urlopen('http://localhost:8000/health')"]
      interval: 10s
      retries: 180
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: all, capabilities: [gpu]}

volumes:
  cache:
  mlflow:
  weights:
