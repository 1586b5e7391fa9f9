name: Desktop app

on:
  workflow_call:
    inputs:
      sign:
        description: Whether to sign, where the secrets exist. See docs/INSTALLATION.md.
        type: boolean
        required: true

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  installer:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # Each on its own architecture, since what is built is also launched.
        include:
          - { system: windows-x64, runner: windows-2022 }
          - { system: macos-arm64, runner: macos-15 }
          - { system: macos-x64, runner: macos-15-intel }
          - { system: linux-x64, runner: ubuntu-24.04 }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: '24'
          # Nothing that another run left behind goes into an installer.
          package-manager-cache: false
      - run: npm ci --ignore-scripts --no-audit --no-fund

      # The runner's own compiler would tie SQLite to a newer glibc than Ubuntu 20.04 has.
      - name: Get a compiler for older Linux systems
        if: runner.os == 'Linux'
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/compiler" \
            --override-channels --channel conda-forge gxx_linux-64=14 sysroot_linux-64=2.28
          cat >>"$GITHUB_ENV" <<END
          CC=$RUNNER_TEMP/compiler/bin/x86_64-conda-linux-gnu-gcc
          CXX=$RUNNER_TEMP/compiler/bin/x86_64-conda-linux-gnu-g++
          LDFLAGS=-static-libstdc++ -static-libgcc
          npm_config_build_from_source=better-sqlite3
          END

      - name: Unlock the Apple certificate
        if: inputs.sign && runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain="$RUNNER_TEMP/signing.keychain-db"
          key=$(openssl rand -hex 24)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -t 3600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain
          identity=$(security find-identity -v -p codesigning "$keychain" |
            sed -n 's/.*"\(Developer ID Application: .*\)"/\1/p' | head -n 1)
          echo "APPLE_SIGNING_IDENTITY=${identity:?APPLE_CERTIFICATE holds no valid Developer ID Application identity}" >>"$GITHUB_ENV"

      - name: Unpack the Windows certificate
        if: inputs.sign && runner.os == 'Windows'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          base64 --decode --ignore-garbage <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.pfx"
          printf 'WINDOWS_CERTIFICATE_FILE=%s\\certificate.pfx\n' "$RUNNER_TEMP" >>"$GITHUB_ENV"

      - name: Make the installers
        env:
          APPLE_ID: ${{ env.APPLE_SIGNING_IDENTITY && secrets.APPLE_ID || '' }}
          APPLE_APP_PASSWORD: ${{ env.APPLE_SIGNING_IDENTITY && secrets.APPLE_APP_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ env.APPLE_SIGNING_IDENTITY && secrets.APPLE_TEAM_ID || '' }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ env.WINDOWS_CERTIFICATE_FILE && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
        run: npm run desktop:make

      - name: Forget the certificates
        if: always()
        run: rm -f "$RUNNER_TEMP"/certificate.* "$RUNNER_TEMP/signing.keychain-db"

      - name: Gather the installers
        run: |
          mkdir installers
          find electron/out/make -type f \( -name '*.exe' -o -name '*.dmg' -o -name '*.deb' -o -name '*.zip' \) |
            while read -r file; do
              # A release renames a file with a space or a beta's ~, and its checksum would name no file.
              name=$(basename "$file")
              cp "$file" "installers/${name//[^A-Za-z0-9._-]/-}"
            done
          ls -l installers

      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq ./installers/*.deb libgl1-mesa-dri libegl1 libgles2
          echo "ARCADEHUB_APP=/usr/bin/arcadehub" >>"$GITHUB_ENV"

      - name: SQLite's libraries are all there on Ubuntu 20.04
        if: runner.os == 'Linux'
        run: |
          sqlite=$(find /usr/lib/arcadehub -name better_sqlite3.node -print -quit)
          docker run --rm --volume "${sqlite:?was not unpacked}:/sqlite.node:ro" ubuntu:20.04 ldd /sqlite.node 2>&1 | tee libraries.txt
          if grep -q 'not found' libraries.txt; then exit 1; fi

      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach installers/*.dmg -nobrowse -readonly -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/ArcadeHub.app" /Applications/ArcadeHub.app
          codesign --verify --deep --strict /Applications/ArcadeHub.app
          echo "ARCADEHUB_APP=$(echo /Applications/ArcadeHub.app/Contents/MacOS/*)" >>"$GITHUB_ENV"

      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item installers/*.exe).FullName -ArgumentList '--silent' -Wait
          foreach ($place in 'Desktop', 'Programs') {
            $found = Get-ChildItem ([Environment]::GetFolderPath($place)) -Recurse -Filter ArcadeHub.lnk
            if (-not $found) { throw "The installer made no shortcut in $place." }
          }
          # Not the launcher one folder up, which ends as soon as it has started this.
          $app = Get-Item "$env:LOCALAPPDATA/arcadehub*/app-*/arcadehub.exe"
          "ARCADEHUB_APP=$($app.FullName)" >>$env:GITHUB_ENV

      - name: Launch it, play offline and host a game
        run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24"' || '' }} npx playwright test --config electron/smoke

      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.system }}
          path: installers
          if-no-files-found: error
          compression-level: 0
          retention-days: 3
          overwrite: true
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.system }}
          path: test-results
          if-no-files-found: ignore
          overwrite: true
