package terminal

import (
	"strings"

	"github.com/kata/kata/internal/app/grade"
)

// GradescopeResults is the JSON that Gradescope reads from an autograder.
type GradescopeResults struct {
	Score  int              `json:"score"`
	Output string           `json:"output"`
	Tests  []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name       string `json:"name"`
	Score      int    `json:"score"`
	MaxScore   int    `json:"max_score"`
	Output     string `json:"output"`
	Visibility string `json:"visibility"`
}

// Gradescope makes a test of each kata. Feedback on secret cases waits until
// grades are published, or each new upload would give one more of them away.
func Gradescope(rec grade.Record, secret bool) GradescopeResults {
	visibility := "visible"
	if secret {
		visibility = "after_published"
	}
	results := GradescopeResults{Output: "Each kata is one test."}
	results.Score, _ = rec.Total()
	for _, r := range rec {
		results.Tests = append(results.Tests, gradescopeTest{r.Kata, r.Score, grade.FullMarks, strings.Join(feedback(r), "\n"), visibility})
	}
	return results
}
