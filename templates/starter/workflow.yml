# Builds the PDFs and publishes the website whenever you change a file on GitHub.
# Once only: under Settings, Pages, set the source to GitHub Actions.
name: Handbook

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    env:
      # Where pip gets Travel Handbook. A repository variable of this name overrides it.
      HANDBOOK_SOURCE: ${{ vars.HANDBOOK_SOURCE || '__SOURCE__' }}
    steps:
      - name: Check where Travel Handbook comes from
        if: env.HANDBOOK_SOURCE == ''
        run: |
          echo "::error::This workflow does not know where to get Travel Handbook." \
            "Under Settings, Secrets and variables, Actions, Variables, add HANDBOOK_SOURCE" \
            "with 'git+' and the address of Travel Handbook's repository. Then run it again."
          exit 1
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Travel Handbook
        run: |
          sudo apt-get update
          sudo apt-get install --yes libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          python -m pip install "$HANDBOOK_SOURCE"
      - name: Build
        run: handbook build
      # Anyone can download these from a public repository, and they include the GM's sheets.
      - name: Keep the PDFs
        if: github.event.repository.private
        uses: actions/upload-artifact@v6
        with:
          name: print
          path: build/print/**/*.pdf
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  publish:
    if: github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
