package solution_test

import (
	"testing"

	solution "kata.local/exercise"

	"github.com/kata/kata/katatest"
)

var suite = katatest.Suite{
	Kata: "double", Func: "double", Params: []string{"n"}, Goal: "count", Compare: "exact",
	Solution: solution.KataEntry,
	Examples: []katatest.Example{{Args: `{"n": 2}`, Want: `4`}},
	Goldens: []byte(`{"format": 1, "cases": [
		{"name": "large", "args": {"n": 20}, "want": 40},
		{"name": "small", "args": {"n": 1}, "want": 2}]}`),
}

func TestMain(m *testing.M) { suite.Main(m) }

func TestDouble(t *testing.T) { suite.Run(t) }
