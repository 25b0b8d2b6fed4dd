title: "spacy-lara"
description: >
  Aspect ratings, weights and opinions from reviews with only overall stars. `spacy project run all` works offline
  on the sample. For your own reviews, run `spacy project run all . --vars.reviews FILE --vars.aspects A`.

vars:
  reviews: "assets/reviews.jsonl"  # a file or a folder
  aspects: "hotel"  # a preset's name, or a YAML or JSON file
  config: "default"  # or "paper", or "themes", which fetches a sentence encoder once
  lang: ""  # left empty, each review is read in its own language
  # Columns and the scale. Left empty, they are recognised from the file.
  text: ""
  rating: ""
  item: ""
  scale: ""
  name: "lara_reviews"
  version: "0.1.0"
  hotels: "assets/papers/lara/Data/Texts"
  products: "assets/papers/product_reviews_1.zip"

directories: ["assets", "configs", "corpus", "training", "metrics", "results", "packages"]

assets:
  - dest: "assets/reviews.jsonl"
    description: "300 model-written reviews of twelve fictional hotels"
  - dest: "assets/papers/lara/Data/Texts"
    git:
      repo: "https://github.com/redris96/LARA"
      branch: "master"
      path: "Data/Texts"
    extra: true
    description: "The TripAdvisor reviews of Wang, Lu and Zhai (2010), for research use"
  - dest: "assets/papers/product_reviews_1.zip"
    url: "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/product_reviews_1.zip"
    extra: true
    description: "The five products of Hu and Liu (2004), from NLTK's data"

workflows:
  all: [convert, aspects, train, evaluate, package, annotate]
  paper-ratings: [train-paper, evaluate-paper]
  paper-retrieval: [table-1]

commands:
  - name: convert
    help: "Read the reviews into a DocBin"
    script:
      - 'python -m spacy_lara convert "${vars.reviews}" --lang "${vars.lang}" --text "${vars.text}" --rating "${vars.rating}" --item "${vars.item}" --scale "${vars.scale}" --output corpus/reviews.spacy'
    deps: ["${vars.reviews}"]
    outputs: ["corpus/reviews.spacy"]

  - name: aspects
    help: "Copy the seeds, so that training runs again when they change"
    script:
      - 'python -m spacy_lara aspects "${vars.aspects}" --output corpus/aspects.yml'
    outputs: ["corpus/aspects.yml"]
    no_skip: true

  - name: train
    help: "Train the components"
    script:
      - 'python -m spacy_lara train corpus/reviews.spacy --aspects corpus/aspects.yml --config configs/${vars.config}.cfg --lang "${vars.lang}" --scale "${vars.scale}" --output training/model'
    deps: ["corpus/reviews.spacy", "corpus/aspects.yml", "configs/${vars.config}.cfg"]
    outputs: ["training/model"]

  - name: evaluate
    help: "Score the pipeline on the reviews that it learnt from"
    script:
      - "python -m spacy evaluate training/model corpus/reviews.spacy --output metrics/scores.json"
    deps: ["training/model", "corpus/reviews.spacy"]
    outputs: ["metrics/scores.json"]

  - name: package
    help: "Make the pipeline an installable package"
    script:
      - "python -m spacy package training/model packages --name ${vars.name} --version ${vars.version} --build sdist --force"
    deps: ["training/model"]
    outputs: ["packages"]

  - name: annotate
    help: "Rate every review and item, and write the report"
    script:
      - 'python -m spacy_lara analyze "${vars.reviews}" --model training/model --text "${vars.text}" --rating "${vars.rating}" --item "${vars.item}" --scale "${vars.scale}" --output results'
    deps: ["training/model", "${vars.reviews}"]
    outputs: ["results/reviews.jsonl", "results/items.jsonl", "results/changes.jsonl", "results/report.html"]

  - name: train-paper
    help: "Train the first paper's method on its own corpus"
    script:
      - 'python -m spacy_lara train "${vars.hotels}" --aspects configs/paper-aspects.yml --config configs/paper.cfg --output training/paper'
    deps: ["${vars.hotels}", "configs/paper-aspects.yml", "configs/paper.cfg"]
    outputs: ["training/paper"]

  - name: evaluate-paper
    help: "Print the measures of the first paper's Table 6: those that start with item_"
    script:
      - 'python -m spacy_lara evaluate training/paper "${vars.hotels}" --aspect-ratings gold'
    deps: ["training/paper", "${vars.hotels}"]
    no_skip: true

  - name: table-1
    help: "Print the second paper's Table 1"
    script:
      - 'python benchmarks/retrieval.py "${vars.products}"'
    deps: ["${vars.products}"]
    no_skip: true

  - name: pretrain
    help: 'Rebuild the pipeline that ships as "hotel", from the TripAdvisor reviews in vars.hotels'
    script:
      - 'python scripts/pretrain.py "${vars.hotels}" spacy_lara/data/pipelines/hotel'
    deps: ["${vars.hotels}", "scripts/pretrain.py", "spacy_lara/data/presets/hotel.yml"]
    outputs: ["spacy_lara/data/pipelines/hotel"]
    no_skip: true
