summary: Ruby finds a file beside the one that requires it, or on the load path that gemspecs, the Gemfile and code make.
fixture:
  commits:
    - write:
        Gemfile: |
          gem 'shop-tax', path: 'fixtures/tax'
          gem 'shop-extras', require: false
          gem 'rake'
        Rakefile: "load 'tasks/db.rake'\n"
        shop.gemspec: |
          Gem::Specification.new do |spec|
            spec.name = 'shop'
            spec.require_paths = %w[src]
          end
        fixtures/tax/lib/shop/tax.rb: ""
        src/shop.rb: |
          require 'json'
          require 'shop/cart'
          require 'shop/gone'
          require 'shop/extras/gift'
          require 'stray'
          require 'nokogiri'
          require_relative 'shop/cart'
          require_relative 'gone'
          require File.expand_path('../shop/cart', __FILE__)
          require File.join(File.dirname(__FILE__), 'shop', 'cart.rb')
          require "#{__dir__}/shop/cart"
          autoload :Cart, 'shop/cart'
          require name
        src/shop/cart.rb: "def load(text) = text\nload 'no code'\n"
        tasks/db.rake: ""
        tasks/stray.rb: ""
        test/cart_test.rb: "require 'helper'\nrequire 'tool'\n"
        test/helper.rb: "tools = File.expand_path('../tools', __dir__)\n$LOAD_PATH.unshift(tools)\n"
        tools/tool.rb: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, resolution, target]
      rows:
        - [Gemfile, shop-tax, resolved, fixtures/tax/lib/shop/tax.rb]
        - [Gemfile, rake, external, null]
        - [Rakefile, tasks/db.rake, resolved, tasks/db.rake]
        - [src/shop.rb, json, external, null]
        - [src/shop.rb, shop/cart, resolved, src/shop/cart.rb]
        - [src/shop.rb, shop/gone, unresolved, null]
        - [src/shop.rb, shop/extras/gift, external, null]
        - [src/shop.rb, stray, unresolved, null]
        - [src/shop.rb, nokogiri, external, null]
        - [src/shop.rb, shop/cart, resolved, src/shop/cart.rb]
        - [src/shop.rb, gone, unresolved, null]
        - [src/shop.rb, shop/cart, resolved, src/shop/cart.rb]
        - [src/shop.rb, shop/cart.rb, resolved, src/shop/cart.rb]
        - [src/shop.rb, shop/cart, resolved, src/shop/cart.rb]
        - [src/shop.rb, shop/cart, resolved, src/shop/cart.rb]
        - [src/shop.rb, name, unresolved, null]
        - [test/cart_test.rb, helper, resolved, test/helper.rb]
        - [test/cart_test.rb, tool, resolved, tools/tool.rb]
    packages: { columns: [name, path], rows: [[shop, shop.gemspec]] }
