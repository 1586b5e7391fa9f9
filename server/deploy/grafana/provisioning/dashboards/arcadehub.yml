apiVersion: 1

providers:
  - name: ArcadeHub
    type: file
    options:
      # Where grafana/dashboards is mounted.
      path: /var/lib/grafana/dashboards
