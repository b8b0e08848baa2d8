global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: countersign
    # Compose answers a service's name with the address of each replica.
    dns_sd_configs:
      - { names: [api, worker], type: A, port: 9464 }
