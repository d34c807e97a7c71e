"""A form that several tests fill in."""

FORM = """<!doctype html>
<style>body {font: 16px sans-serif; margin: 40px} form > * {display: block; margin: 8px 0}</style>
<h1>Create an account</h1>
<form action="/done">
  <label for="a">Full name</label> <input id="a" name="name">
  <label for="b">Email</label> <input id="b" name="email">
  <div>Confirm email</div> <input name="again">
  <label><input type="checkbox" name="news"> Send me news</label>
  <button type="reset">Clear</button>
  <button style="margin-top: 900px">Sign up</button>
</form>"""
