package solution

type cutter struct {
	s     string
	parts []string
	out   [][]string
}

func isPal(s string) bool {
	return len(s) < 2 || s[0] == s[len(s)-1] && isPal(s[1:len(s)-1])
}

func (c *cutter) cut(at int) {
	if at == len(c.s) {
		c.out = append(c.out, []string{})
		copy(c.out[len(c.out)-1], c.parts)
		return
	}
	for end := at + 1; end <= len(c.s); end++ {
		if p := c.s[at:end]; isPal(p) {
			c.parts = append(c.parts, p)
			c.cut(end)
			c.parts = c.parts[:len(c.parts)-1]
		}
	}
}

func partition(s string) [][]string {
	c := &cutter{s: s}
	c.cut(0)
	return c.out
}
