summary: Edges can be followed backwards, and max_depth makes the walk truncated.
parameters: { from: src, to: dst, start: [3], direction: in }
limits: { max_depth: 1 }
inputs:
  edges: { columns: { src: int, dst: int }, rows: [[1, 2], [2, 3], [3, 4]] }
expect:
  completeness: truncated
  omissions: [{ kind: depth_limit }]
  outputs:
    nodes: [{ node: 3, depth: 0 }, { node: 2, depth: 1 }]
