groups:
  - name: arcadehub
    rules:
      - alert: ProcessDown
        expr: up{job="arcadehub"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} does not answer.'

      - alert: DatabaseUnreachable
        expr: arcadehub_database_up{job="arcadehub"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} cannot reach the database.'

      # All of a process's matches share one thread, so one core is the ceiling.
      - alert: CpuHigh
        expr: rate(process_cpu_seconds_total{job="arcadehub"}[2m]) > 0.8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} uses over 80% of a core.'

      # For a process that is given 512 MiB. Raise it along with that limit.
      - alert: MemoryHigh
        expr: process_resident_memory_bytes{job="arcadehub"} > 450 * 1024 * 1024
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} holds over 450 MiB.'

      - alert: TooManyExceptions
        expr: increase(arcadehub_exceptions_total{job="arcadehub"}[5m]) > 5
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} logged over 5 exceptions in 5 minutes.'

      - alert: TicksLate
        expr: >
          histogram_quantile(0.99,
            sum by (instance, le) (rate(arcadehub_tick_lateness_seconds_bucket{job="arcadehub"}[2m]))
          ) > 0.025
        for: 3m
        labels: { severity: warning }
        annotations:
          summary: 'Over 1% of the ticks on {{ $labels.instance }} begin more than 25 ms late.'

      # One process of several makes the backup, and a new server has not had its first night yet.
      - alert: BackupOverdue
        expr: >
          time() - max(arcadehub_last_backup_timestamp_seconds{job="arcadehub"}) > 26 * 3600
          and
          time() - min(arcadehub_first_start_timestamp_seconds{job="arcadehub"}) > 24 * 3600
          and
          max(arcadehub_backups_scheduled{job="arcadehub"}) == 1
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: 'No backup was made in the last 26 hours.'
