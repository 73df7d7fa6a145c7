# Zensical's settings. scripts/site.sh copies this file to target/manual, beside the pages that it has gathered.
site_name: nard
docs_dir: pages
use_directory_urls: false
theme:
  font: false # The fonts would come from another host.
  features: [navigation.sections, content.code.copy]
markdown_extensions: [tables, pymdownx.superfences, pymdownx.highlight, mdx_truly_sane_lists, toc: { permalink: true }]
nav:
  - README.md
  - The games: [docs/rules.md, docs/glossary.md]
  - Platforms: [docs/web.md, docs/godot.md, docs/unity.md, docs/python.md, docs/c.md, docs/rust.md, docs/cli.md]
  - In your app: [docs/session.md, docs/taps.md, docs/bots.md, docs/words.md]
  - Online: [docs/server.md, docs/network.md, docs/dice.md]
  - Study and research: [docs/study.md, docs/records.md, docs/rl.md, docs/training.md]
  - Reference: [docs/api.md, docs/formats.md, docs/strength.md, docs/performance.md, CHANGELOG.md]
  - Development: [CONTRIBUTING.md, docs/architecture.md, bench/README.md, corpus/README.md]
