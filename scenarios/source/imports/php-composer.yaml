summary: Where several files declare a PHP name, composer.json says which is loaded.
fixture:
  commits:
    - write:
        composer.json: |
          {
            "name": "acme/shop",
            "autoload": {
              "psr-4": { "Shop\\": ["gone/", "src/"] },
              "psr-0": { "Old_": "old" },
              "classmap": ["mapped/"],
              "files": ["helpers.php"]
            },
            "autoload-dev": { "psr-4": { "Shop\\Tests\\": "tests" } }
          }
        src/App.php: |
          <?php
          namespace Shop;
          use Shop\Tests\Base, Old_Cart_Item, Mapped, Twice, Shop\Alias, Shop\Plugin\Hook, Psr\Clock;
          new Box(help(), IN_TESTS);
        src/Box.php: "<?php namespace Shop; class Box {}"
        src/Alias.php: "<?php class_alias('Shop\\Box', 'Shop\\Alias');"
        tests/Base.php: "<?php namespace Shop\\Tests; class Base {} define('IN_TESTS', 1);"
        tests/Fixtures/Clock.php: "<?php namespace Psr; class Clock {}"
        old/Old/Cart/Item.php: "<?php class Old_Cart_Item {}"
        mapped/any.php: "<?php class Mapped {}"
        helpers.php: "<?php function help() {}"
        page.blade.php: "<?php use Twice; ?>\n{{ help() }}"
        twice.php: "<?php class Twice {}"
        copies.php: |
          <?php
          namespace Shop { class Box {} }
          namespace Shop\Tests { class Base {} }
          namespace { class Old_Cart_Item {} class Mapped {} class Twice {} function help() {} }
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [name, resolution, target]
      rows:
        - [Shop\Tests\Base, resolved, tests/Base.php]
        - [Old_Cart_Item, resolved, old/Old/Cart/Item.php]
        - [Mapped, resolved, mapped/any.php]
        - [Twice, ambiguous, null]
        - [Shop\Alias, resolved, src/Alias.php]
        - [Shop\Plugin\Hook, external, null]
        - [Psr\Clock, external, null]
        - [Shop\Box, resolved, src/Box.php]
        - [help, resolved, helpers.php]
