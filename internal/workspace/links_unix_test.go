//go:build unix

package workspace

import (
	"os"
	"testing"
)

func TestLinkedSolution(t *testing.T) {
	w := initAt(t, t.TempDir())
	must(t, w.Write("subsets", generated(tree{"README.md": ""})))
	tree{"mine/real.go": "pasted"}.write(t, w.Root)
	must(t, os.Chmod(w.path("mine/real.go"), 0o640))
	must(t, os.Symlink("../mine/real.go", w.path("subsets/solution.go")))
	must(t, os.Symlink("gone.go", w.path("subsets/dangling.go")))

	_, before, err := w.Replace("subsets", generated(tree{"solution.go": "mended"}))
	must(t, err)
	wantTree(t, before, tree{"solution.go": "pasted"})
	wantTree(t, w.path("mine"), tree{"real.go": "mended"})
	if info, err := os.Stat(w.path("mine/real.go")); err != nil || info.Mode() != 0o640 {
		t.Errorf("the mode was not kept: %v, %v", info, err)
	}

	started := start(t, w, "skeleton", true)
	wantTree(t, started.Archived, tree{"solution.go": "mended"})
	wantTree(t, w.path("mine"), tree{"real.go": "mended"})
	wantTree(t, w.Dir("subsets"), tree{"README.md": "", "solution.go": "skeleton"})
}
