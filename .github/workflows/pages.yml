name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    env:
      PUBLISH: ${{ github.ref == 'refs/heads/main' }}
    steps:
      - uses: actions/checkout@v6
      # With this on PATH, ./x installs the pinned toolchain itself.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: |
            .tools
            target
            ~/.cargo/registry
          key: build-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'environment.yml') }}
      - id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      # The dist/ that is published is the one that passed.
      - run: .ci/run
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      # The tests must not reach a real relay, so it is named afterwards. Only the page and its release change.
      - if: env.PUBLISH == 'true' && vars.RELAY_URL != ''
        run: ./x build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          RELAY_URL: ${{ vars.RELAY_URL }}
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
