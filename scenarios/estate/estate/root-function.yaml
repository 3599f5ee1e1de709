summary: A method is a root without its class, and with no join type. Each layer holds its own.
fixture:
  repository: false
  repositories:
    api: { commits: [{ write: { a.go: "package a\nfunc (c *Cart) Total() {}\nfunc SubTotal() {}\n" } }] }
    web: { commits: [{ write: { w.rb: "class Order\n  def Total; end\nend\n" } }] }
parameters: { repos: [api, web], root: "function:Total", depth: 1 }
expect:
  outputs:
    nodes:
      columns: [type, name, layer, root]
      rows:
        - [file, a.go, api, false]
        - [file, w.rb, web, false]
        - [function, Cart.Total, api, true]
        - [function, Order.Total, web, true]
