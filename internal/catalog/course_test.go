package catalog

import (
	"testing"

	"github.com/kata/kata/internal/spec"
)

func TestCourse(t *testing.T) {
	on := func(id string, lists ...string) *Kata { return &Kata{Spec: &spec.Spec{ID: id, Lists: lists}} }
	c := &Catalog{own: map[string]bool{"mine": true}}
	got := ""
	for _, k := range c.Course([]*Kata{
		on("rare"), on("mine"), on("first", Basics), on("asked", "a"), on("common", "a", "b"), on("second", "a", "b", Basics), on("rare-too"),
	}) {
		got += " " + k.Spec.ID
	}
	if want := " first mine second common asked rare rare-too"; got != want {
		t.Errorf("got%s, want%s", got, want)
	}
}
