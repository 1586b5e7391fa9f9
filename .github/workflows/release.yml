name: Release

on:
  push:
    tags: ['v[0-9]*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    name: The tag is the packages' version
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: |
          for file in package.json electron/package.json; do
            version=$(jq --raw-output .version "$file")
            [ "v$version" = "$GITHUB_REF_NAME" ] && continue
            echo "::error file=$file::The tag is $GITHUB_REF_NAME, but $file has version $version."
            exit 1
          done

  # The installers that CI makes and launches are the ones that are released.
  ci:
    name: CI
    needs: version
    uses: ./.github/workflows/ci.yml
    secrets: inherit

  image:
    name: Push the image
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build
        run: |
          docker build --file server/deploy/Dockerfile --tag arcadehub \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" \
            --label "org.opencontainers.image.revision=$GITHUB_SHA" .
      - name: Push
        env:
          TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          tags=("${GITHUB_REF_NAME#v}")
          [[ $GITHUB_REF_NAME == *-* ]] || tags+=(latest)
          for tag in "${tags[@]}"; do
            docker tag arcadehub "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
            docker push "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
          done

  publish:
    name: Publish the installers
    needs: image
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: installers-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" >SHA256SUMS
          flags=(--verify-tag --generate-notes --title "ArcadeHub ${GITHUB_REF_NAME#v}")
          [[ $GITHUB_REF_NAME != *-* ]] || flags+=(--prerelease)
          gh release create "$GITHUB_REF_NAME" "${flags[@]}" ./*
