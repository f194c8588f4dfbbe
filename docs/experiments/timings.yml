# What the scripts in tests/benchmarks/ printed. Times are seconds unless a name says otherwise.
machine: two cores of an AMD EPYC processor, under Linux
versions: {python: 3.11.7, scikit-learn: 1.9.1, numba: 0.68.1}

training:
  seed: "174569"
  columns: [2, 1000]
  long_fit_milliseconds: 10
  contests:  # rule, shapes, geometric mean, the same over long fits, worst shape
    - [classic, 40, 5.8, 4.2, 3.1]
    - [ten classes, 10, 5.9, 5.9, 4.5]
    - [averaged, 10, 6.7, 6.0, 4.1]
    - [passive-aggressive, 10, 4.1, 3.8, 1.8]

command:
  seed: "913296"
  shapes:  # rows, inputs, cells, train, the script
    - [40, 4, two decimals, 0.11, 0.83]
    - [119, 7, full floats, 0.12, 0.89]
    - [351, 6, two decimals, 0.12, 0.82]
    - [1043, 2, six decimals, 0.12, 0.81]
    - [2500, 784, pixels, 0.45, 0.90]
    - [3700, 13, six decimals, 0.14, 0.99]
    - [9000, 25, full floats, 0.37, 0.83]
    - [19923, 144, pixels, 0.47, 1.15]
    - [35579, 9, two decimals, 0.42, 1.05]
    - [120000, 14, six decimals, 0.46, 0.92]
    - [128344, 31, two decimals, 0.52, 1.07]
    - [700000, 8, two decimals, 0.66, 1.16]
    - [970600, 4, pixels, 0.64, 1.19]
    - [1000000, 4, full floats, 0.92, 1.18]

build:
  cold: 43.1
  unchanged: 6.5
  edits:  # what is edited, the least and the most seconds until it shows
    - [prose, 1.0, 1.4]
    - [a value, 1.1, 2.1]
  fresh_clone: {home_page: 20, every_page: 71}  # `make serve`, timed from outside

lighthouse:  # page, kilobytes of compressed HTML, median score
  - [home page, 13, 99]
  - [heaviest chapter, 86, 98]
  - [workout, 42, 100]
  - [digits lab, 25, 99]

browser:
  tutor_key_milliseconds: 16
  python_from_a_folder: 0.9
  python_on_a_slow_line: 30
  slow_line_megabits: 1.6
  python_megabytes: 5.5
  numpy_megabytes: 3.1
