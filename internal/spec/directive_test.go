package spec

import (
	"os"
	"strings"
	"testing"
)

func TestYAMLDirective(t *testing.T) {
	data, err := os.ReadFile("testdata/permutations.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for head, want := range map[string]string{
		"%YAML 1.2\n---\n":                 "",
		"# a note\r\n%YAML 1.2\r\n---\r\n": "",
		"%YAML 2.0\n---\n":                 "not the version that this %YAML line names",
		"%YAML 1.2\n":                      "needs a line of --- after it",
	} {
		_, err := Load("k.yaml", append([]byte(head), data...))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", head, err, want)
		}
	}
}
