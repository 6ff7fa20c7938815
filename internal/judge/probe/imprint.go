package probe

import (
	"encoding/binary"
	"hash/maphash"
	"reflect"
)

// An imprint is a value's contents as bytes, which tell that it has not changed
// far sooner than encoding it would. Most steps change nothing.
type imprint struct {
	bytes []byte
	left  int // parts that may still be read; it also ends cycles
}

var (
	imprints = map[string]string{} // of each variable when it was last encoded
	scratch  imprint
	seed     = maphash.MakeSeed()
)

// mayHaveChanged reports whether the variable may differ from when it was last asked about.
func mayHaveChanged(name string, v any) bool {
	scratch.bytes, scratch.left = scratch.bytes[:0], 2*maxParts
	if !scratch.add(reflect.ValueOf(&v).Elem()) {
		delete(imprints, name)
		return true
	}
	if imprints[name] == string(scratch.bytes) {
		return false
	}
	imprints[name] = string(scratch.bytes)
	return true
}

// add reports whether x is small and plain enough to have an imprint.
func (p *imprint) add(x reflect.Value) bool {
	if p.left--; p.left < 0 {
		return false
	}
	switch kind := x.Kind(); {
	case kind == reflect.Bool:
		p.flag(x.Bool())
	case x.CanInt():
		p.number(uint64(x.Int()))
	case x.CanUint():
		p.number(x.Uint())
	case kind == reflect.String:
		p.text(x.String())
	case kind == reflect.Slice, kind == reflect.Array:
		return p.parts(x.Len(), x.Index)
	case kind == reflect.Map:
		return p.table(x)
	case kind == reflect.Struct:
		return p.parts(x.NumField(), x.Field)
	case kind == reflect.Pointer, kind == reflect.Interface:
		if p.flag(x.IsNil()); x.IsNil() {
			return true
		}
		p.text(x.Elem().Type().String())
		return p.add(x.Elem())
	default:
		return false
	}
	return true
}

func (p *imprint) parts(n int, part func(int) reflect.Value) bool {
	p.number(uint64(n))
	for i := range n {
		if !p.add(part(i)) {
			return false
		}
	}
	return true
}

// table adds up the hashes of the entries, since they come in any order.
func (p *imprint) table(x reflect.Value) bool {
	if p.number(uint64(x.Len())); x.Len() > maxEntries {
		return true
	}
	start, sum := len(p.bytes), uint64(0)
	for it := x.MapRange(); it.Next(); p.bytes = p.bytes[:start] {
		if !p.add(it.Key()) || !p.add(it.Value()) {
			return false
		}
		sum += maphash.Bytes(seed, p.bytes[start:])
	}
	p.number(sum)
	return true
}

func (p *imprint) number(n uint64) { p.bytes = binary.AppendUvarint(p.bytes, n) }

func (p *imprint) text(s string) {
	p.number(uint64(len(s)))
	p.bytes = append(p.bytes, s...)
}

func (p *imprint) flag(set bool) {
	if set {
		p.number(1)
	} else {
		p.number(0)
	}
}
