global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  # The admin ports. The alerts and the dashboard select by this job's name.
  - job_name: arcadehub
    static_configs:
      - targets: ['server1:8080', 'server2:8080']
