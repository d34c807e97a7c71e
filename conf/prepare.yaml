defaults:
  - common
  - data: sample
  - _self_

source: null  # a file or folder, or several as [A,B]
workers: null  # processes; all cores unless set
allow_import: false  # let a data.extractor of your own class import it, which runs that code

hydra:
  help:
    header: |
      Turn raw screens into a data set of commands, split into train, dev and test.

      Example:
        uiground prepare data=ricosca source=unique_uis.tar.gz out=data/ricosca
