package model

import (
	"cmp"

	"github.com/kata/kata/internal/judge/value"
)

// What drawing may waste. It is counted in draws and not in time, so that a seed
// gives the same cases on every machine. A long input counts as several draws.
const (
	patience       = 2000 // draws in a row that bring nothing new
	missAllowance  = 20_000
	missesPerCase  = 10
	costlyAtFirst  = 40 // searches that are given up; casesPerCostly cases found allow one more
	casesPerCostly = 20
	bytesPerMiss   = 1000
	bytesPerCostly = 200
)

// An effort keeps the account of one series of draws, and so bounds it
// even where a usable input comes up just often enough to keep it going.
type effort struct {
	found, missed int
	idle          int // draws since the last was found
	costly        int
	ceiling       *size // of the smallest costly input
}

type size struct{ parts, magnitude int }

func sizeOf(args value.Value) (s size) {
	s.parts, s.magnitude = args.Size()
	return s
}

func (s size) below(t size) bool {
	return cmp.Or(cmp.Compare(s.parts, t.parts), cmp.Compare(s.magnitude, t.magnitude)) < 0
}

func (e *effort) find() { e.found, e.idle = e.found+1, 0 }

// repeat is no miss: the last few inputs of a small range take many draws to come up.
func (e *effort) repeat(args value.Value) { e.idle += weight(args) }

func (e *effort) miss(args value.Value) {
	e.missed, e.idle = e.missed+weight(args), e.idle+weight(args)
}

func weight(args value.Value) int { return 1 + len(args)/bytesPerMiss }

func (e *effort) spent() bool {
	return e.idle >= patience || e.missed >= missAllowance+e.found*missesPerCase
}

// giveUp records that the search on args was too large.
func (e *effort) giveUp(args value.Value) {
	e.costly += 1 + len(args)/bytesPerCostly
	if s := sizeOf(args); e.ceiling == nil || s.below(*e.ceiling) {
		e.ceiling = &s
	}
}

// affords reports whether args are worth a search. After too many were given
// up, only those are that are smaller than all of them.
func (e *effort) affords(args value.Value) bool {
	return e.costly < costlyAtFirst+e.found/casesPerCostly || sizeOf(args).below(*e.ceiling)
}
