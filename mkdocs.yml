site_name: The Perceptron
site_description: A course on the perceptron in which every printed number is machine-checked.
site_url: !ENV SITE_URL # Optional: where the site will be hosted.
use_directory_urls: false

theme:
  name: material
  custom_dir: web/theme
  font: false
  favicon: assets/logo.svg
  logo: assets/logo.svg
  features:
    - content.code.copy
    - content.lazy
    - navigation.footer
    - toc.integrate
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to the light theme }

extra:
  generator: false
  only: !ENV [ONLY, ""] # The pages of a draft build.
  timeout: 60 # The seconds that a block may take.
  repository: !ENV [REPOSITORY_URL, ""] # Not repo_url, with which the theme calls GitHub.
  downloads: !ENV [DOWNLOADS, ""]

extra_css: [assets/course/course.css]

watch: [src, web, constraints.txt, package-lock.json]

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - sane_lists
  - smarty
  - tables
  - toc: { permalink: "#" }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }

hooks: [src/book/hooks.py]

# The hook checks links itself: it knows the exercises, names the line, and stops a quiet build.
validation:
  links: { not_found: ignore, anchors: ignore, absolute_links: relative_to_docs }

plugins:
  - meta
  - mkdocs-jupyter:
      include: ["*.ipynb"]
      ignore: ["*.md"]
      no_prompt: true
  - markdown-exec:
      languages: [python, py]
  - mkdocstrings:
      enable_inventory: false
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            separate_signature: true
            show_signature_annotations: true
            merge_init_into_class: true
            docstring_section_style: list
            members_order: source

not_in_nav: /slides/*

nav:
  - Home: index.md
  - The unit:
      - chapters/01-mcculloch-pitts.md
      - chapters/02-weights-and-bias.md
      - chapters/03-geometry.md
      - chapters/04-boolean-functions.md
  - Learning:
      - chapters/05-learning-rule.md
      - chapters/06-convergence.md
      - chapters/07-no-line.md
      - chapters/08-capacity.md
  - History:
      - chapters/09-rosenblatt.md
      - chapters/10-minsky-papert.md
      - chapters/11-afterwards.md
  - Beyond:
      - chapters/12-variants.md
      - chapters/13-kernels.md
      - chapters/14-sigmoid.md
      - chapters/15-hidden-layers.md
      - chapters/16-generalisation.md
      - chapters/17-today.md
  - Practice:
      - practice/revision.md
      - practice/workout.md
      - practice/tutor.md
      - practice/exercises.md
      - practice/playground.md
      - practice/solver.md
      - practice/exam-1.md
      - practice/exam-2.md
      - practice/exam-3.md
      - practice/ledger.md
      - practice/lecturers.md
      - slides/index.md
  - Labs:
      - labs/first-perceptron.ipynb
      - labs/penguins.ipynb
      - labs/digits.ipynb
      - labs/backpropagation.ipynb
  - The package:
      - package/guide.md
      - package/command.md
      - package/api.md
      - package/speed.md
  - Reference:
      - reference/why-different.md
      - reference/notation.md
      - reference/glossary.md
      - reference/bibliography.md
      - reference/checks.md
      - reference/citing.md
