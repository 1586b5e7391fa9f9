name: CI

on:
  push:
    branches: ['**']
  pull_request:
  # A version tag comes here through release.yml.
  workflow_call:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  everything:
    name: Checks and tests on Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: ['20.19', '24']
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # The tests' PostgreSQL is a container of 17, which the runner's pg_dump 16 refuses.
      - name: Install PostgreSQL 17's client
        run: |
          sudo /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y
          sudo apt-get install -y -qq --no-install-recommends postgresql-client-17
      - run: bash .ci/run
        env:
          # The runner's Chromium is a snapshot build, and Ubuntu's package is a snap.
          CHROMIUM_PATH: /usr/bin/google-chrome
          # The install from git with npm 10 and 11 too.
          ARCADEHUB_EVERY_NPM: ${{ matrix.node == '24' && '1' || '' }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-node-${{ matrix.node }}
          path: test-results
          if-no-files-found: ignore

  desktop:
    name: Desktop app
    uses: ./.github/workflows/desktop.yml
    with:
      sign: ${{ github.ref_type == 'tag' }}
    secrets: inherit

  fresh-clone:
    name: npm test on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: '24'
      - run: npm test

  docker:
    name: The image, played against
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: '24'
          cache: npm
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - name: Make this run's secrets
        run: printf 'DB_PASS=%s\nADMIN_TOKEN=%s\n' "$(openssl rand -hex 24)" "$(openssl rand -hex 24)" >.env
      - run: docker compose --profile monitoring up --build --wait --wait-timeout 180
      - name: Two scripted clients play
        run: npm run smoke -- http://localhost:5050
      - name: The server is not root, and can make a backup
        run: |
          test "$(docker compose exec -T server1 id -u)" -ne 0
          docker compose exec -T server1 arcadehub backup
      - name: They play again after a rolling upgrade
        run: |
          docker compose up --no-deps --force-recreate --wait server1
          docker compose up --no-deps --force-recreate --wait server2
          npm run smoke -- http://localhost:5050
      - if: failure()
        run: docker compose --profile monitoring logs --no-color
