package catalog

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/build"
)

func TestBuiltInKatasAreWhole(t *testing.T) {
	c := Open(kata.Files)
	for _, id := range c.IDs() {
		k := find(t, c, id)
		if k.Spec.ID != id {
			t.Errorf("%s has the id %s; name the file after it", k.Spec.File, k.Spec.ID)
		}
		for _, name := range []string{"solution.go", "testdata/cases.json"} {
			if _, ok := k.embedded(name); !ok {
				t.Fatalf("solutions/%s/%s is not embedded", id, name)
			}
		}
		if _, err := k.Goldens(t.Context(), nil); err != nil {
			t.Errorf("%s: %v", id, err)
		}
	}
}

func TestOwnGoldensAreCached(t *testing.T) {
	isolateCache(t)
	tools := build.New()
	own := func(lines ...string) *Kata {
		return find(t, Open(kata.Files, folder(t, map[string]string{"bits.yaml": ownSpec(lines...)})), "bits")
	}
	goldens := func(k *Kata, tools *build.Toolchain) judge.Goldens {
		g, err := k.Goldens(t.Context(), tools)
		if err != nil || len(g.Cases) == 0 {
			t.Fatalf("got %d cases and the error %v", len(g.Cases), err)
		}
		return g
	}
	k := own("id: bits")
	file, err := k.cacheFile()
	if err != nil {
		t.Fatal(err)
	}

	want := goldens(k, tools).Marshal()
	if diff := cmp.Diff(want, goldens(own("id: bits"), nil).Marshal()); diff != "" {
		t.Errorf("from the cache, with no toolchain (-want +got):\n%s", diff)
	}
	if err := os.Truncate(file, int64(len(want)/2)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, goldens(k, tools).Marshal()); diff != "" {
		t.Errorf("after the cache was cut short (-want +got):\n%s", diff)
	}
	if other, _ := own("id: bits", "where: n > 1").cacheFile(); other == file {
		t.Error("a changed spec has the same cache file")
	}
}

// isolateCache gives kata an empty cache and leaves Go its full one.
func isolateCache(t *testing.T) {
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
	dir := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, dir)
	}
}
