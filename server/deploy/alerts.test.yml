# promtool test rules server/deploy/alerts.test.yml
rule_files:
  - alerts.yml
evaluation_interval: 1m

tests:
  - name: a process that stays down, but not one that restarts
    interval: 1m
    input_series:
      - series: 'up{job="arcadehub", instance="bad"}'
        values: 1 0 0 0 1
      - series: 'up{job="arcadehub", instance="good"}'
        values: 1 1 0 1 1
    alert_rule_test:
      - { alertname: ProcessDown, eval_time: 1m, exp_alerts: [] }
      - alertname: ProcessDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: { job: arcadehub, instance: bad, severity: critical }
            exp_annotations: { summary: 'bad does not answer.' }
      - { alertname: ProcessDown, eval_time: 4m, exp_alerts: [] }

  - name: a database that stays away, but not one missed probe
    interval: 1m
    input_series:
      - series: 'arcadehub_database_up{job="arcadehub", instance="bad"}'
        values: 1 0 0 0 1
      - series: 'arcadehub_database_up{job="arcadehub", instance="good"}'
        values: 1 1 0 1 1
    alert_rule_test:
      - { alertname: DatabaseUnreachable, eval_time: 1m, exp_alerts: [] }
      - alertname: DatabaseUnreachable
        eval_time: 3m
        exp_alerts:
          - exp_labels: { job: arcadehub, instance: bad, severity: critical }
            exp_annotations: { summary: 'bad cannot reach the database.' }
      - { alertname: DatabaseUnreachable, eval_time: 4m, exp_alerts: [] }

  - name: 90% of a core, but not 70%
    interval: 1m
    input_series:
      - series: 'process_cpu_seconds_total{job="arcadehub", instance="bad"}'
        values: 0+54x10
      - series: 'process_cpu_seconds_total{job="arcadehub", instance="good"}'
        values: 0+42x10
    alert_rule_test:
      - { alertname: CpuHigh, eval_time: 4m, exp_alerts: [] }
      - alertname: CpuHigh
        eval_time: 10m
        exp_alerts:
          - exp_labels: { job: arcadehub, instance: bad, severity: warning }
            exp_annotations: { summary: 'bad uses over 80% of a core.' }

  - name: 480 MB that stay, but not a short peak
    interval: 1m
    input_series:
      - series: 'process_resident_memory_bytes{job="arcadehub", instance="bad"}'
        values: 480000000x10
      - series: 'process_resident_memory_bytes{job="arcadehub", instance="good"}'
        values: 400000000x7 480000000x2
    alert_rule_test:
      - { alertname: MemoryHigh, eval_time: 4m, exp_alerts: [] }
      - alertname: MemoryHigh
        eval_time: 10m
        exp_alerts:
          - exp_labels: { job: arcadehub, instance: bad, severity: warning }
            exp_annotations: { summary: 'bad holds over 450 MiB.' }

  - name: a burst of exceptions, but not a few or a restart
    interval: 1m
    input_series:
      - series: 'arcadehub_exceptions_total{job="arcadehub", instance="bad"}'
        values: 0x5 10x10
      - series: 'arcadehub_exceptions_total{job="arcadehub", instance="good"}'
        values: 40x4 0 1 2x9
    alert_rule_test:
      - { alertname: TooManyExceptions, eval_time: 5m, exp_alerts: [] }
      - alertname: TooManyExceptions
        eval_time: 7m
        exp_alerts:
          - exp_labels: { job: arcadehub, instance: bad, severity: warning }
            exp_annotations: { summary: 'bad logged over 5 exceptions in 5 minutes.' }
      - { alertname: TooManyExceptions, eval_time: 15m, exp_alerts: [] }

  - name: 5% of ticks late, but not 0.5% or an idle process
    interval: 1m
    input_series:
      - series: 'arcadehub_tick_lateness_seconds_bucket{job="arcadehub", instance="bad", le="0.025"}'
        values: 0+950x10
      - series: 'arcadehub_tick_lateness_seconds_bucket{job="arcadehub", instance="bad", le="0.05"}'
        values: 0+1000x10
      - series: 'arcadehub_tick_lateness_seconds_bucket{job="arcadehub", instance="bad", le="+Inf"}'
        values: 0+1000x10
      - series: 'arcadehub_tick_lateness_seconds_bucket{job="arcadehub", instance="good", le="0.025"}'
        values: 0+995x10
      - series: 'arcadehub_tick_lateness_seconds_bucket{job="arcadehub", instance="good", le="0.05"}'
        values: 0+1000x10
      - series: 'arcadehub_tick_lateness_seconds_bucket{job="arcadehub", instance="good", le="+Inf"}'
        values: 0+1000x10
      - series: 'arcadehub_tick_lateness_seconds_bucket{job="arcadehub", instance="idle", le="0.025"}'
        values: 0+0x10
      - series: 'arcadehub_tick_lateness_seconds_bucket{job="arcadehub", instance="idle", le="0.05"}'
        values: 0+0x10
      - series: 'arcadehub_tick_lateness_seconds_bucket{job="arcadehub", instance="idle", le="+Inf"}'
        values: 0+0x10
    alert_rule_test:
      - { alertname: TicksLate, eval_time: 2m, exp_alerts: [] }
      - alertname: TicksLate
        eval_time: 10m
        exp_alerts:
          - exp_labels: { instance: bad, severity: warning }
            exp_annotations: { summary: 'Over 1% of the ticks on bad begin more than 25 ms late.' }

  # The test's clock starts at 0, so the past is negative, and "no backup" is -1000000000.
  - name: no backup after the first day, however young a second process is
    interval: 5m
    input_series:
      - series: 'arcadehub_backups_scheduled{job="arcadehub", instance="one"}'
        values: '1+0x20'
      - series: 'arcadehub_last_backup_timestamp_seconds{job="arcadehub", instance="one"}'
        values: '-1000000000+0x20'
      - series: 'arcadehub_first_start_timestamp_seconds{job="arcadehub", instance="one"}'
        values: '-82800+0x20'
      - series: 'arcadehub_last_backup_timestamp_seconds{job="arcadehub", instance="two"}'
        values: '-1000000000+0x20'
      - series: 'arcadehub_first_start_timestamp_seconds{job="arcadehub", instance="two"}'
        values: '0+0x20'
    alert_rule_test:
      - { alertname: BackupOverdue, eval_time: 80m, exp_alerts: [] }
      - alertname: BackupOverdue
        eval_time: 95m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: 'No backup was made in the last 26 hours.' }

  - name: no backup is asked for where they are turned off
    interval: 5m
    input_series:
      - series: 'arcadehub_backups_scheduled{job="arcadehub", instance="one"}'
        values: '0+0x20'
      - series: 'arcadehub_last_backup_timestamp_seconds{job="arcadehub", instance="one"}'
        values: '-1000000000+0x20'
      - series: 'arcadehub_first_start_timestamp_seconds{job="arcadehub", instance="one"}'
        values: '-1000000+0x20'
    alert_rule_test:
      - { alertname: BackupOverdue, eval_time: 95m, exp_alerts: [] }

  - name: the newest backup of any process counts, for 26 hours
    interval: 5m
    input_series:
      - series: 'arcadehub_backups_scheduled{job="arcadehub", instance="one"}'
        values: '1+0x20'
      - series: 'arcadehub_last_backup_timestamp_seconds{job="arcadehub", instance="one"}'
        values: '-1000000000+0x20'
      - series: 'arcadehub_first_start_timestamp_seconds{job="arcadehub", instance="one"}'
        values: '-1000000+0x20'
      - series: 'arcadehub_last_backup_timestamp_seconds{job="arcadehub", instance="two"}'
        values: '-90000+0x20'
      - series: 'arcadehub_first_start_timestamp_seconds{job="arcadehub", instance="two"}'
        values: '-1000000+0x20'
    alert_rule_test:
      - { alertname: BackupOverdue, eval_time: 80m, exp_alerts: [] }
      - alertname: BackupOverdue
        eval_time: 95m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: 'No backup was made in the last 26 hours.' }
