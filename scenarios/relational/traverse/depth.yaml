summary: Each node has its shortest distance, a cycle ends, and the depth is a declared rule.
parameters: { from: src, to: dst, start: [a, nowhere], depth: 2 }
inputs:
  edges: { columns: { src: text, dst: text }, key: [src, dst], rows: [[a, b], [b, c], [c, a], [c, d], [z, a]] }
expect:
  graph: { nodes: nodes, edges: edges, id: node, from: src, to: dst }
  outputs:
    nodes: { columns: [node, depth], rows: [[a, 0], [b, 1], [c, 2]] }
    edges: { columns: [src, dst], rows: [[a, b], [b, c], [c, a]] }
    receipt: { unknown_starts: [nowhere], depth_bound: true }
