package cache

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// created asks r for each of keys, and returns those that had to be created.
func created(t *testing.T, r Recent, keys string) (anew string) {
	t.Helper()
	for key := range strings.SplitSeq(keys, "") {
		file, want := filepath.Join(t.TempDir(), "file"), strings.Repeat(key, 100)
		if !r.Restore(key, file) {
			anew += key
			os.WriteFile(file, []byte(want), 0o666)
			r.Keep(key, file)
		}
		if got, err := os.ReadFile(file); string(got) != want {
			t.Fatalf("%s: got %q (%v), want %q", key, got, err, want)
		}
		age(t, r.Dir)
	}
	return anew
}

// age sets a use apart from the next, however coarse the clock of the file system is.
func age(t *testing.T, dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		info, _ := entry.Info()
		if err := os.Chtimes(filepath.Join(dir, entry.Name()), time.Time{}, info.ModTime().Add(-time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestRecentKeepsWhatWasUsedLast(t *testing.T) {
	for keys, want := range map[string]string{"aa": "a", "abab": "ab", "abca": "abca", "abacab": "abcb"} {
		if got := created(t, Recent{Dir: t.TempDir(), Bytes: 250}, keys); got != want {
			t.Errorf("of %s, with room for two, it created %s; want %s", keys, got, want)
		}
	}
}

func TestRecentReplacesADamagedEntry(t *testing.T) {
	for _, size := range []int64{0, 4, 50, 200} {
		r := Recent{Dir: t.TempDir(), Bytes: 250}
		created(t, r, "a")
		if err := os.Truncate(filepath.Join(r.Dir, "a"), size); err != nil {
			t.Fatal(err)
		}
		if got := created(t, r, "aa"); got != "a" {
			t.Errorf("after an entry became %d bytes long it created %q, want it once", size, got)
		}
	}
}

func TestRecentNeedsNoWritableFolder(t *testing.T) {
	if got := created(t, Recent{Dir: filepath.Join(os.DevNull, "recent"), Bytes: 250}, "aa"); got != "aa" {
		t.Errorf("created %s, want aa", got)
	}
}
