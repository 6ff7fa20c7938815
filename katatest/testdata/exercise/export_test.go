package solution

import _ "github.com/kata/kata/katatest/guard"

var KataEntry = double
