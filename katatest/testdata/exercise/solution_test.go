package solution_test

import (
	"fmt"
	"os"
	"strings"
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

func TestMain(m *testing.M) {
	if os.Getenv("MANY_CASES") != "" {
		var cases []string
		for n := -2999; n <= 1; n++ {
			cases = append(cases, fmt.Sprintf(`{"name":"case_%d","args":{"n":%d},"want":%d}`, 1-n, n, 2*n))
		}
		suite.Examples = []katatest.Example{{Args: `{"n": 1000}`, Want: `2000`}}
		suite.Goldens = []byte(`{"format":1,"cases":[` + strings.Join(cases, ",") + `]}`)
	}
	suite.Main(m)
}

func TestDouble(t *testing.T) { suite.Run(t) }
