package cache

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestUse(t *testing.T) {
	for _, test := range []struct{ why, use, left string }{
		{"a use on the same day does no work", "today", "ancient old recent today"},
		{"a later use prunes", "recent", "recent today"},
		{"so does a new entry", "missing", "recent today"},
		{"what is in use stays, however old", "ancient old", "ancient old recent today"},
		{"and only that", "old", "old recent today"},
	} {
		dir := t.TempDir()
		for name, age := range map[string]time.Duration{"today": time.Hour, "recent": 29 * day, "old": 31 * day, "ancient": 400 * day} {
			entry, then := filepath.Join(dir, name), time.Now().Add(-age)
			if err := errors.Join(os.MkdirAll(filepath.Join(entry, "inner"), 0o777), os.Chtimes(entry, then, then)); err != nil {
				t.Fatal(err)
			}
		}
		Use(dir, strings.Fields(test.use)...)
		var left []string
		entries, err := os.ReadDir(dir)
		for _, entry := range entries {
			left = append(left, entry.Name())
		}
		if got := strings.Join(left, " "); got != test.left || err != nil {
			t.Errorf("%s: left %q (%v), want %q", test.why, got, err, test.left)
		}
	}
}
