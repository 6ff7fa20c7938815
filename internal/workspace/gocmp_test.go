package workspace

import (
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/sumdb/dirhash"

	"github.com/kata/kata"
)

func TestCmpZipIsTheRequiredVersion(t *testing.T) {
	judge, err := (&Workspace{sources: kata.Files}).readJudge()
	must(t, err)
	hash, err := dirhash.HashZip("go-cmp.zip", dirhash.Hash1)
	must(t, err)
	sums, err := os.ReadFile("../../go.sum")
	must(t, err)
	if !slices.Contains(splitLines(sums), cmpModule+" "+judge.cmp.Version+" "+hash) {
		t.Errorf("go-cmp.zip is not %[1]s; replace it with the Zip that go mod download -json %[1]s names", judge.cmp)
	}
}

func TestCmpComesWithItsLicenceAndNothingStale(t *testing.T) {
	w := initAt(t, t.TempDir())
	want := readTree(t, w.path(cmpDir))
	if !strings.Contains(want["LICENSE"], "The Go Authors") {
		t.Errorf("the licence is %q", want["LICENSE"])
	}
	tree{"cmp/old.go": "package cmp", "cmp/compare.go": "damaged"}.write(t, w.path(cmpDir))
	wantTree(t, initAt(t, w.Root).path(cmpDir), want)
}

func TestCmpIsReplacedUnlessTheOwnerProvidesIt(t *testing.T) {
	const replace = "replace " + cmpModule
	for _, test := range []struct {
		name, line string
		files      tree
		copies     int // mentions of the copy in go.mod
		kept       bool
	}{
		{"a released workspace", "", nil, 1, true},
		{"the copy of another release", replace + " v0.1.0 => ./.kata/go-cmp", nil, 1, false},
		{"the owner's fork", replace + " => ../fork", nil, 0, true},
		{"a vendor folder", "", tree{"vendor/modules.txt": ""}, 0, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			dir := t.TempDir()
			test.files.write(t, dir)
			tree{"go.mod": "module kata.local/exercises\n" + test.line + "\n"}.write(t, dir)
			got := readTree(t, initAt(t, dir).Root)["go.mod"]
			if strings.Count(got, cmpDir) != test.copies || strings.Contains(got, test.line) != test.kept {
				t.Errorf("go.mod is\n%s", got)
			}
		})
	}
}
