package diagnose_test

import (
	"testing"

	"github.com/kata/kata/internal/build"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/check"
	"github.com/kata/kata/internal/diagnose"
	"github.com/kata/kata/internal/source"
)

var tools = build.New()

// diagnoseSource checks a solution that must fail, and returns why it does.
func diagnoseSource(t *testing.T, id, src string) diagnose.Finding {
	t.Helper()
	k, err := catalog.Open().Find(id)
	if err != nil {
		t.Fatal(err)
	}
	goldens, err := k.Goldens(t.Context(), tools)
	if err != nil {
		t.Fatal(err)
	}
	result, err := check.Checker{Spec: k.Spec, Goldens: goldens, Tools: tools}.Check(t.Context(), []source.File{{Name: "solution.go", Data: []byte(src)}})
	if err != nil {
		t.Fatal(err)
	}
	if result.Verdict != check.Fail {
		t.Fatalf("got %s, want a failure: %s", result.Verdict, result.Message())
	}
	return *result.Finding
}
