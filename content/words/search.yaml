# Never printed: what a search needs to know of the language.
words:
  search.stemmer: english
  search.fillers: >-
    a about actually all allowed am an and any anything are as at be been but by can cant could did
    do does doesnt dont exactly for from get gets got happen happens has have how i if im in into is
    it its just like many me mean means much my of ok okay on or our really rule rules should so
    some something still supposed term than that the their them then there they this to us was we
    were what whats when where which who whos why will with work works would you your
