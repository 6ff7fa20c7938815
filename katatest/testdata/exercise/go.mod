module kata.local/exercise

go 1.26.0

require github.com/kata/kata v0.0.0

require github.com/google/go-cmp v0.7.0 // indirect

replace github.com/kata/kata => ../../..
