"""Growing, pruning and testing trees.

impurity    how mixed the classes of some rows are: entropy, Gini or misclassification error
split       a table of counts, branch by class
remainder   the impurity left after a split; for entropy, the conditional entropy
gain        the impurity before a split, less the remainder
test        the question that a node asks: an attribute, perhaps with a threshold or two subsets
reach       the rows that arrive at some nodes, each with a weight
"""
