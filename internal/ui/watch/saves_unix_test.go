//go:build unix

package watch

import (
	"os"
	"testing"
	"time"
)

func TestSaveOfALinkedFileIsNoticed(t *testing.T) {
	f, elsewhere := newFolder(t), newFolder(t)
	f.must(os.Symlink(elsewhere.path("solution.go"), f.path("linked.go")))
	saved, err := Notify(t.Context(), f.dir)
	f.must(err)
	editors["by renaming over it"](elsewhere, "second")
	select {
	case <-saved:
	case <-time.After(time.Minute):
		t.Fatal("the save was missed")
	}
}
