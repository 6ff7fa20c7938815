package gen_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

func TestPublicPartGivesTheSameExerciseAndNoModel(t *testing.T) {
	files, _ := filepath.Glob("../problems/*.yaml")
	if len(files) == 0 {
		t.Fatal("there are no specs")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			data, err := os.ReadFile(file)
			must(err)
			whole, err := spec.Load(file, data)
			must(err)
			public, err := gen.Public(whole, data)
			must(err)
			sealed, err := spec.LoadPublic(file, public)
			must(err)
			want, err := gen.Exercise(whole, judge.Goldens{})
			must(err)
			got, err := gen.Exercise(sealed, judge.Goldens{})
			must(err)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("the exercise differs (-whole +sealed):\n%s", diff)
			}
			if _, err := gen.Model(sealed); !errors.Is(err, spec.ErrSealed) {
				t.Errorf("Model: got %v, want ErrSealed", err)
			}
		})
	}
}
