package worker_test

import (
	"testing"

	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
)

func TestCall(t *testing.T) {
	tests := []struct {
		name       string
		fn         any
		args, want value.Value
	}{
		{"one result", func(a, b int) int { return a - b }, `[5,3]`, `2`},
		{"several results", func(s string) (string, bool) { return s + s, true }, `["a"]`, `["aa",true]`},
		{"no result gives the arguments", func(s []int, n int) { s[0] = n }, `[[1,2],7]`, `[[7,2],7]`},
		{"answers that start at one address", func(s []int) [][]int { return [][]int{s[:1], s} }, `[[1,2]]`, `[[1],[1,2]]`},
		{"windows of one array", func(s []int) [][]int { return [][]int{s[:1], s[1:]} }, `[[1,2]]`, `[[1],[2]]`},
		{"empty answers", func(s []int) [][]int { return [][]int{s[:0], s[:0], s} }, `[[1]]`, `[[],[],[1]]`},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			if got := worker.Call(tt.fn, tt.args); got != tt.want {
				t.Errorf("got %s, want %s", got, tt.want)
			}
		})
	}
}
