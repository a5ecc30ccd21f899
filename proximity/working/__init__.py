"""Exact numbers, expression trees and the steps that they print as."""
