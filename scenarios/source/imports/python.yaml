summary: A name is a module if there is one, and else a member of its package. A module in a package hides no library.
fixture:
  commits:
    - write:
        src/shop/__init__.py: ""
        src/shop/json.py: ""
        src/shop/cart/__init__.py: ""
        src/shop/cart/items.py: |
          import json
          from . import VERSION
          from ..json import dump as d
          import shop.gone
          __import__(name)
        tests/test_cart.py: |
          from shop.cart import items
          from helpers import *
        tests/helpers.py: ""
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, resolution, target, target_package]
      rows:
        - [src/shop/cart/items.py, json, external, null, null]
        - [src/shop/cart/items.py, .VERSION, resolved, src/shop/cart/__init__.py, null]
        - [src/shop/cart/items.py, ..json.dump, resolved, src/shop/json.py, null]
        - [src/shop/cart/items.py, shop.gone, unresolved, null, null]
        - [src/shop/cart/items.py, name, unresolved, null, null]
        - [tests/test_cart.py, shop.cart.items, resolved, src/shop/cart/items.py, null]
        - [tests/test_cart.py, helpers, resolved, tests/helpers.py, null]
    packages:
      {
        columns: [name, path],
        rows: [[shop, src/shop/__init__.py], [shop.cart, src/shop/cart/__init__.py], [tests, tests/helpers.py]],
      }
