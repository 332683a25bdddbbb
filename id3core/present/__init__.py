"""Turning trees and figures into words, formulas, drawings and documents. Nothing here calculates them."""
