summary: Ruby calls a method with or without brackets. A local variable of that name is no call.
fixture:
  commits:
    - write:
        a.rb: "module Helpers\n  def greet(n)\n  end\nend\n"
        b.rb: |
          require_relative 'a'
          def first
            greet 1
            greet(2)
          end
          def second(greet)
            greet
          end
parameters: { rev: HEAD, name: greet }
expect:
  outputs:
    references: { columns: [path, line, evidence], rows: [[b.rb, 3, inferred], [b.rb, 4, inferred]] }
