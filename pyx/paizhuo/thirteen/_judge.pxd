# One rule set in compiled form, with the Python objects at its edge.

from paizhuo.thirteen._deck cimport Hand
from paizhuo.thirteen._scoring cimport RuleData


cdef class Judge:
    cdef RuleData rules

    # Reads `fewest` to 13 cards of the rule set's deck.
    cdef Hand hand(self, object cards, int fewest) except *

    # Raises the error that says what is wrong with a row of an array of hands.
    cdef refuse(self, object hands, Py_ssize_t row)
