package kata

import (
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

func TestEmbeddedSources(t *testing.T) {
	for _, dir := range []string{"katatest", "katatest/guard", "internal/judge", "internal/value", "internal/worker"} {
		files, _ := filepath.Glob(dir + "/*.go")
		if len(files) == 0 {
			t.Errorf("%s holds no Go file", dir)
		}
		for _, file := range files {
			_, err := fs.Stat(Files, filepath.ToSlash(file))
			if got, want := err == nil, !strings.HasSuffix(file, "_test.go"); got != want {
				t.Errorf("%s: embedded = %t, want %t; change the patterns in embed.go", file, got, want)
			}
		}
	}
}
