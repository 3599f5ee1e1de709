summary: A Ruby constant leads to the file that defines it with no require, and not to a patch, a test or a migration's copy.
fixture:
  commits:
    - write:
        app/controllers/admin/users_controller.rb: |
          module Admin
            class UsersController < Base
              def show = [User, ::User::ROLES, HTMLPage.new, String, ActiveRecord::Base, Fake, x.Order]
            end
          end
        app/controllers/admin/base.rb: "class Admin::Base\n  def user = User\nend\n"
        app/models/admin/user.rb: "class Admin::User; end\n"
        app/models/category.rb: "class Category; end\n"
        app/models/order.rb: "class Order; end\n"
        app/models/user.rb: |
          class User
            ROLES = []
            has_many :categories
            has_one :last, class_name: 'Admin::User'
            belongs_to :order, polymorphic: true
          end
        config/initializers/patches.rb: "class String; end\nmodule ActiveRecord\n  class Base; end\nend\nclass User; end\n"
        db/migrate/1_fill.rb: "class Category < Record; end\nCategory.first\n"
        extras/html_page.rb: "class HTMLPage; end\n"
        spec/fake.rb: "class Fake; end\n"
        spec/user_spec.rb: "describe(User) { Fake }\n"
parameters: { rev: HEAD }
expect:
  outputs:
    imports:
      columns: [path, name, target]
      rows:
        - [app/controllers/admin/base.rb, User, app/models/user.rb]
        - [app/controllers/admin/users_controller.rb, Base, app/controllers/admin/base.rb]
        - [app/controllers/admin/users_controller.rb, User, app/models/admin/user.rb]
        - [app/controllers/admin/users_controller.rb, "::User::ROLES", app/models/user.rb]
        - [app/controllers/admin/users_controller.rb, HTMLPage, extras/html_page.rb]
        - [app/models/user.rb, Category, app/models/category.rb]
        - [app/models/user.rb, "Admin::User", app/models/admin/user.rb]
        - [spec/user_spec.rb, User, app/models/user.rb]
        - [spec/user_spec.rb, Fake, spec/fake.rb]
